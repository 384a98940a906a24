"""What people do to a case: their accounts, their actions, and who may take which."""
