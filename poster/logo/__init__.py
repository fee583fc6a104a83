"""Reading a logo file as flat shapes or as pixels, turning its colours into inks, and placing it."""
