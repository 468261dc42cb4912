"""Real games over real sockets against `serve`, beside a bare Daphne relay. docs/figures.md has the method."""
