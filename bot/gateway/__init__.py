"""What every command shares: the connection, routing, deadlines, limits and the error
handler."""
