def format_points(points: int, sign: str = "-") -> str:
    """With a real minus sign, which is far easier to see than a hyphen. `sign="+"` marks gains too."""
    return format(points, sign if points else "").replace("-", "−")
