import seas_helpers
print()
