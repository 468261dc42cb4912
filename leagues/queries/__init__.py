"""What is derived from a league's stored facts. Nothing here writes."""
