"""Reading a logo's file: an SVG as flat shapes or as pixels, a picture as pixels, and either as inks."""
