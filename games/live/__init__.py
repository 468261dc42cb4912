"""Live tables: sockets, a hub for each table, and the threads that talk to the database for them."""
