"""A record, written out for GIS programs, spreadsheets and people."""
