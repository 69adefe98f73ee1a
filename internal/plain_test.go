package internal_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"pocketarcade/internal/must"
)

// hidesWork reports whether a statement is folded into the header of an if or a switch. Two forms are plain:
// checking the error of a call, and checking whether a lookup found something.
func hidesWork(node ast.Node) bool {
	switch statement := node.(type) {
	case *ast.SwitchStmt:
		return statement.Init != nil
	case *ast.TypeSwitchStmt:
		return statement.Init != nil
	case *ast.IfStmt:
		return statement.Init != nil && !isPlainCheck(statement)
	default:
		return false
	}
}

func isPlainCheck(statement *ast.IfStmt) bool {
	assignment, ok := statement.Init.(*ast.AssignStmt)
	if !ok || assignment.Tok != token.DEFINE || len(assignment.Rhs) != 1 {
		return false
	}
	last := types.ExprString(assignment.Lhs[len(assignment.Lhs)-1])
	condition := types.ExprString(statement.Cond)
	checksError := condition == last+" != nil" && strings.HasSuffix(strings.ToLower(last), "err")
	checksLookup := len(assignment.Lhs) == 2 && strings.TrimPrefix(condition, "!") == last
	return checksError || checksLookup
}

// hiddenWork returns the places in a file where work is hidden. source is nil to read the file.
func hiddenWork(t *testing.T, path string, source any) (places []token.Position) {
	files := token.NewFileSet()
	for node := range ast.Preorder(must.Get(parser.ParseFile(files, path, source, 0))(t)) {
		if hidesWork(node) {
			places = append(places, files.Position(node.Pos()))
		}
	}
	return places
}

func TestNoWorkIsHiddenInACondition(t *testing.T) {
	const sample = `package p; func f() { if n := g(); n > 0 {}; switch n := g(); n {}; if err := g(); err != nil {} }`
	if found := hiddenWork(t, "sample.go", sample); len(found) != 2 {
		t.Fatalf("the check finds %v in a sample with two faults", found)
	}
	check := func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			for _, place := range hiddenWork(t, path, nil) {
				t.Errorf("%s: put the statement on a line of its own", place)
			}
		}
		return err
	}
	for _, folder := range []string{".", "../cmd", "../e2e"} {
		must.Do(t, filepath.WalkDir(folder, check))
	}
}
