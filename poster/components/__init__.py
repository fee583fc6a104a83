"""Small drawings that need only a look: boards, cells, keys and charts."""
