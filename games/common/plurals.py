def counted(number: int, noun: str) -> str:
    """Such as "1 trick" or "3 tricks"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"
