export CGO_ENABLED = 0

WASM = GOOS=js GOARCH=wasm
# With the flags of the browser's program, Go need not compile its libraries a second time for the linters.
LEAN_WASM = $(WASM) GOFLAGS='-trimpath -buildvcs=false -gcflags=all=-l -tags=lean'
# What is built for a browser. Their imports are checked along with them.
WASM_PACKAGES = ./cmd/arcade-web ./cmd/arcade-jobs ./cmd/arcade-sheets ./cmd/arcade-thinker ./internal/front/web/bridge ./internal/store/indexeddb
FUZZ_TIME = 60s
BENCH_TIME = 2s
# These do a fixed amount of work.
WHOLE_BENCHMARKS = BenchmarkServer|BenchmarkRooms|BenchmarkDesktop|BenchmarkFramesInASlowBrowser|BenchmarkFramesOfFourPlayers|BenchmarkMemory

PREFIX = $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

.PHONY: test lint fuzz soak bench browsers balance sheets catalogue language words dist install uninstall

test:
	go test ./...

lint: node_modules
	go vet ./...
	go vet -tags nogui ./cmd/arcade
	$(LEAN_WASM) go vet $(WASM_PACKAGES)
	golangci-lint run ./...
	$(LEAN_WASM) golangci-lint run $(WASM_PACKAGES)
	npx eslint .
	npx tsc --checkJs
	npx tsc --checkJs -p tsconfig.worker.json

node_modules: package-lock.json
	npm ci
	touch $@

# Go fuzzes one target at a time. Left to itself, it would spend a slow target's whole time shrinking the first inputs.
fuzz:
	grep -r --include='*_test.go' -oE '^func Fuzz\w+' internal | while IFS=': ' read -r file _ name; do \
		go test "./$$(dirname "$$file")" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZ_TIME) -fuzzminimizetime 0x || exit 1; \
	done

soak: fuzz
	ARCADE_SOAK=1 go test ./internal/... -timeout 2h
	ARCADE_SOAK=1 go test -p 1 ./e2e/... -run 'Kill|AHostLeads|AxeTour' -timeout 2h

# The browser version is built with little inlining, so frames are timed with none.
bench:
	go test -p 1 ./... -run '^$$' -bench . -skip '$(WHOLE_BENCHMARKS)' -benchtime $(BENCH_TIME) -timeout 1h
	go test -p 1 ./e2e/... ./internal/app -run '^$$' -bench '$(WHOLE_BENCHMARKS)' -benchtime 1x -timeout 1h
	$(WASM) go test -gcflags=all=-l ./internal/games -run '^$$' -bench 'Frame|Seek' -benchtime $(BENCH_TIME) \
		-exec "$$(go env GOROOT)/lib/wasm/go_js_wasm_exec"

balance:
	go test $(addprefix ./internal/games/,snake/rules smash/rules chase/rules) -run Skill -v -args -seeds 101 | grep -v '^==='

sheets:
	go run ./internal/ui/sheets dist/sheets

catalogue:
	go run ./internal/msg/catalogue/mkcatalogue internal/msg

# make words CODE=de makes one of Hangman's lists again. With no code, it makes them all.
words:
	internal/games/hangman/words/mkwords/make-all.sh $(CODE)

# make language CODE=de checks one catalogue, and draws the screens in it.
language:
	rm -rf dist/$(CODE)
	mkdir -p dist/$(CODE)
	ARCADE_CATALOGUE=$(CURDIR)/internal/msg/languages/$(CODE).json ARCADE_TRANSLATED_SCREENSHOTS=$(CURDIR)/dist/$(CODE) \
		go test -count 1 -short ./internal/msg/languages ./internal/app/... $(wildcard ./internal/games/*/.)

browsers:
	ARCADE_OTHER_BROWSERS=1 ARCADE_REQUIRE_TOOLS=1 go test ./e2e/browser -run OtherBrowsers -count 1 -v

# TARGETS=linux/amd64 builds only that.
dist:
	go run ./internal/dist packages $(TARGETS)

install uninstall:
	go run ./internal/dist $@ "$(DESTDIR)$(PREFIX)"
