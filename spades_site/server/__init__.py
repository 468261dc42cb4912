"""Running the site under Daphne."""
