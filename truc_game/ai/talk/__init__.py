"""What an AI signals, says and watches."""
