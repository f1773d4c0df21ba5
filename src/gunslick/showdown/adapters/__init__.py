"""What a showdown tells the table, the lab, the coach, the environments and the printer."""
