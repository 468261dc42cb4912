def counted(number: int, noun: str) -> str:
    """Such as "1 trick", "3 tricks" or "2 matches"."""
    return f"{number} {noun}{'' if number == 1 else 'es' if noun.endswith('ch') else 's'}"
