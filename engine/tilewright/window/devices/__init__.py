"""Keyboards and controllers, as each system reports them."""
