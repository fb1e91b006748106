"""Every mod's tables, laid over each other into definitions."""
