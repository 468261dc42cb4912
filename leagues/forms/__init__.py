"""What the pages ask. Forms collect and label; the actions hold the rules."""
