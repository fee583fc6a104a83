"""PDF: vector, in process and spot inks or in sRGB, with the fonts embedded."""
