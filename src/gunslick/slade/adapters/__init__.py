"""What a race tells the table, the lab, the coach, the environments and the printer."""
