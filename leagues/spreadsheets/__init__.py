"""Teams in from CSV and .xlsx files, and tables out to them."""
