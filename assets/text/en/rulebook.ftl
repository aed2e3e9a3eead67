rulebook-help-words = A rule's id (F7), a chapter's letter (M), or words to look for. Default: every rule.
rulebook-help-html = Write a printable sheet to this file.
rulebook-help-markdown = Write Markdown to this file.
rulebook-help-level = Take the moves and their numbers from this level.
rulebook-written = Written to { $file }
rulebook-not-found = nothing in the rules matches { $query }. Nearest: { $nearest }
