// Package internal_test enforces the shape that docs/contributing/architecture.md describes.
package internal_test

import (
	"go/ast"
	"go/types"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const prefix = "pocketarcade/internal/"

// layers run from the bottom up. A package may import its own layer and those
// below it.
var layers = []string{
	`msg(/.*)?|order|rank|sim|match|identity|kept|completion|decency|qr|tooltest|must|textfile|worker|memo|sound(/.*)?`,
	`run|think|ui(/.*)?`,
	`game|room|match/matchtest|link|script|store(/.*)?`,
	`online(/.*)?|move`,
	`userdata`,
	`app/shell`,
	`app/settings|app/profiles|app/medals`,
	`app/play`,
	`app/scores|app/stages`,
	`app/menus`,
	`app/hosting`,
	`app/rooms`,
	`app/together`,
	`games/\w+/.*`,
	`games/\w+`,
	`games`,
	`app|app/apptest|app/together/togethertest`,
	`front/.*`,
	`server(/.*)?|dist`,
}

// onlyFrom names the packages that alone may import something.
var onlyFrom = map[string]string{
	`github.com/hajimehoshi/ebiten/.*`:  `front/desktop`,
	`syscall/js`:                        `front/web/bridge|store/indexeddb|worker|textfile`,
	prefix + `games(/.*)?`:              `games(/.*)?|server/servertest|dist`,   // the shell and the server know no game
	prefix + `app(/.*)?`:                `app(/.*)?|games(/\w+)?|front/.*|dist`, // the server needs no screen
	prefix + `store(/.*)?`:              `store(/.*)?|online(/live)?|move|front/web/bridge|userdata|app(/.*)?|games/\w+|server(/boards|/servertest)?`,
	prefix + `store/(sqlite|indexeddb)`: `app/apptest`,
}

var pureImports = []string{
	"cmp", "embed", "encoding/binary", "errors", "fmt", "hash/fnv", "iter", "math/bits", "slices", "strconv",
	"strings", "unicode", "unicode/utf8", prefix + "sim", prefix + "msg", prefix + "match",
}

func matches(pattern, name string) bool {
	return regexp.MustCompile(`^(` + pattern + `)$`).MatchString(name)
}

func load(t *testing.T, mode packages.LoadMode, env []string, patterns ...string) []*packages.Package {
	loaded, err := packages.Load(
		&packages.Config{Mode: mode | packages.NeedName | packages.NeedImports, Env: env},
		patterns...)
	if err != nil || len(loaded) == 0 {
		t.Fatalf("loaded %d packages: %v", len(loaded), err)
	}
	return loaded
}

func layerOf(t *testing.T, name string) int {
	layer := slices.IndexFunc(layers, func(pattern string) bool { return matches(pattern, name) })
	if layer < 0 {
		t.Errorf("%s belongs to no layer", name)
	}
	return layer
}

func TestImportsPointOneWay(t *testing.T) {
	for _, p := range append(load(t, 0, nil, prefix+"..."), load(t, 0, wasmEnv(), prefix+"...")...) {
		name := strings.TrimPrefix(p.PkgPath, prefix)
		for path := range p.Imports {
			if imported, ours := strings.CutPrefix(path, prefix); ours && layerOf(t, imported) > layerOf(t, name) {
				t.Errorf("%s imports %s, which is above it", name, imported)
			}
			for guarded, allowed := range onlyFrom {
				if matches(guarded, path) && !matches(allowed, name) {
					t.Errorf("%s may not import %s", name, path)
				}
			}
		}
	}
}

func TestTheBrowserVersionLeavesOutHeavyPackages(t *testing.T) {
	const heavy = `net/http|encoding/(json|xml)|database/sql|regexp|testing|golang.org/x/text/encoding/charmap`
	lean := append(wasmEnv(), "GOFLAGS=-tags=lean")
	packages.Visit(load(t, packages.NeedDeps, lean, "pocketarcade/cmd/arcade-web"), nil, func(p *packages.Package) {
		if matches(heavy, p.PkgPath) {
			t.Errorf("it links %s", p.PkgPath)
		}
	})
}

func TestRulesArePure(t *testing.T) {
	mode := packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	for _, p := range load(t, mode, nil, prefix+"sim", prefix+"match", prefix+"games/.../rules", prefix+"games/.../rules/...") {
		for path := range p.Imports {
			if !slices.Contains(pureImports, path) && !strings.Contains(path, "/rules/") {
				t.Errorf("%s imports %s", p.PkgPath, path)
			}
		}
		for _, file := range p.Syntax {
			for node := range ast.Preorder(file) {
				if fault := impurity(node, p.TypesInfo); fault != "" {
					t.Errorf("%s: %s", p.Fset.Position(node.Pos()), fault)
				}
			}
		}
	}
}

func impurity(node ast.Node, info *types.Info) string {
	switch node := node.(type) {
	case *ast.GoStmt, *ast.SelectStmt, *ast.ChanType:
		return "concurrency"
	case *ast.RangeStmt:
		if _, isMap := info.TypeOf(node.X).Underlying().(*types.Map); isMap {
			return "ranging over a map"
		}
	case ast.Expr:
		if basic, ok := info.TypeOf(node).(*types.Basic); ok && basic.Info()&(types.IsFloat|types.IsComplex) != 0 {
			return "floating point"
		}
	}
	return ""
}

func wasmEnv() []string { return append(os.Environ(), "GOOS=js", "GOARCH=wasm") }
