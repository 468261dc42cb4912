"""The shapes of requests and answers. They check types; the actions hold the rules."""
