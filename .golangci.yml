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
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocyclo:
      min-complexity: 20
  exclusions:
    presets:
      - std-error-handling # a deferred Close of something only read, and printing

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [pocketarcade]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
