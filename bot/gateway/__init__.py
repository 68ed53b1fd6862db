"""Discord itself: the connection, routing, the deadline and the error handler."""
