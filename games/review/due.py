from datetime import datetime


def tick(now: datetime) -> None:
    pass
