"""The arcade: cabinet, store, room and the parts that move."""
