"""The Lua sandbox, and the API that scripts see."""
