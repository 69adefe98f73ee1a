version: "2"

run:
  allow-parallel-runners: true

linters:
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - exhaustive
    - gocritic
    - gocyclo
    - intrange
    - lll
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions: ["(*github.com/coder/websocket.Conn).CloseNow"] # It fails only if the connection has gone.
    exhaustive:
      default-signifies-exhaustive: true
    lll:
      line-length: 120
      tab-width: 4
    gocyclo:
      min-complexity: 20
  exclusions:
    presets:
      - std-error-handling # a deferred Close of something only read, and printing
    rules:
      - path: _test\.go # The formatter breaks what it can. What is left is long strings of test data.
        linters: [lll]
      - path: hangman/words/headings\.go # It lists words of other languages.
        linters: [misspell]

formatters:
  enable:
    - gofmt
    - goimports
    - golines
  settings:
    golines:
      max-len: 120
      tab-len: 4
      reformat-tags: false
    goimports:
      local-prefixes: [pocketarcade]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
