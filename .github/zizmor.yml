rules:
  unpinned-uses:
    config:
      # A tag is enough here. Pin by commit in your own copy if your policy asks for it.
      policies:
        '*': ref-pin
