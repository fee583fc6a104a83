"""The layout engine: numbering the boards, dividing the sheet, and one file a layout."""
