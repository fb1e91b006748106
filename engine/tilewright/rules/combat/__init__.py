"""Attacks, health and the numbers behind them."""
