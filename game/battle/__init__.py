"""The one seam: choices and dice go in, events come out."""
