package gameboitest

import (
	"go/constant"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

// toGo turns a question, in ASCII or as it is printed, into a Go expression. Multiplying by 1.0 keeps
// a division from rounding.
var toGo = strings.NewReplacer("/", "* 1.0 /", "÷", "* 1.0 /", "×", "*", "−", "-")

// Solve works a question out without the rules' help. It fails the test unless
// the answer is a whole number that the keypad can type.
func Solve(t testing.TB, question string) int {
	t.Helper()
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, toGo.Replace(question))
	if err != nil {
		t.Fatal(err)
	}
	n, whole := constant.Int64Val(constant.ToInt(result.Value))
	if !whole || n < 0 || n > 9999 {
		t.Fatalf("%s comes to %v", question, result.Value)
	}
	return int(n)
}
