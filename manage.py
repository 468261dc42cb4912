#!/usr/bin/env python
from spades_site.cli import main

if __name__ == "__main__":
    main()
