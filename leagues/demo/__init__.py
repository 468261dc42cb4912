def add_demo() -> None:
    pass
