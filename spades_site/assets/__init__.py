"""Static files: hashed, compressed and cached for good."""
