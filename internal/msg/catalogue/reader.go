package catalogue

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"

	"pocketarcade/internal/msg"
)

var (
	// A key has no underscore, since that is what sets off a plural form.
	keyPattern         = regexp.MustCompile(`^[a-z][a-z0-9]*([.-][a-z0-9]+)*$`)
	placeholderPattern = regexp.MustCompile(`\{[\pL\d]+\}`)
)

// message is what one call of msg.New, Text, Plural or Error says.
type message struct {
	key, english string
	singular     string // "" unless the message counts something
}

// call is a call in the source, with the package that knows its types.
type call struct {
	*ast.CallExpr
	in *packages.Package
}

// reader gathers the messages in source files, and what is wrong with them.
type reader struct {
	catalogue Catalogue
	faults    []error
	byKey     map[string]message
	// byVariable holds the messages in package-level variables, by the variable's full name.
	byVariable map[string]message
	// fillings are the calls of With, which can be checked only once every variable is known.
	fillings []call
}

func newReader() *reader {
	return &reader{catalogue: Catalogue{}, byKey: map[string]message{}, byVariable: map[string]message{}}
}

// place is somewhere in the source, which prints as a file and a line.
type place interface{ String() string }

func (c call) String() string { return c.in.Fset.Position(c.Pos()).String() }

func (r *reader) fault(at place, format string, args ...any) {
	r.faults = append(r.faults, fmt.Errorf("%s: %s", at, fmt.Sprintf(format, args...)))
}

func (r *reader) readFile(p *packages.Package, file *ast.File) {
	for _, declaration := range file.Decls {
		function, isFunction := declaration.(*ast.FuncDecl)
		if isFunction && p.PkgPath == msgPath && (function.Name.Name == "Text" || function.Name.Name == "Error") {
			continue // These two only pass their callers' messages on to New.
		}
		if isFunction && p.PkgPath == languagesPath && function.Name.Name == "say" {
			continue // Its callers are templates.
		}
		variable := ""
		for node := range ast.Preorder(declaration) {
			switch node := node.(type) {
			case *ast.ValueSpec:
				variable = fullName(p.TypesInfo.Defs[node.Names[0]])
			case *ast.CallExpr:
				r.readCall(call{node, p}, variable)
			}
		}
	}
}

// fullName returns the path and name of something that is declared at package level, and otherwise "".
func fullName(object types.Object) string {
	if object == nil || object.Pkg() == nil || object.Parent() != object.Pkg().Scope() {
		return ""
	}
	return object.Pkg().Path() + "." + object.Name()
}

// readCall takes the message that a call makes, if it makes one. variable names the package-level
// variable whose value the call is part of, if there is one.
func (r *reader) readCall(c call, variable string) {
	callee := typeutil.StaticCallee(c.in.TypesInfo, c.CallExpr)
	if callee == nil {
		return
	}
	switch callee.FullName() {
	case "(" + msgPath + ".Message).With":
		r.fillings = append(r.fillings, c)
	case msgPath + ".Text", msgPath + ".Error":
		r.readMessage(c, 2, "")
	case msgPath + ".New":
		r.readMessage(c, 2, variable)
	case msgPath + ".Plural":
		r.readMessage(c, 3, variable)
	}
}

// readMessage takes a call that starts with some constants: a key, and one text or two.
// A message that is kept in a variable may leave its arguments for With to give.
func (r *reader) readMessage(c call, constants int, variable string) {
	var texts []string
	for _, arg := range c.Args[:min(constants, len(c.Args))] {
		value := c.in.TypesInfo.Types[arg].Value
		if value == nil {
			r.fault(c, "the key and the English must be constants")
			return
		}
		texts = append(texts, constant.StringVal(value))
	}
	m := message{key: texts[0], english: texts[constants-1]}
	if constants == 3 {
		m.singular = texts[1]
	}
	r.checkTexts(c, m)
	r.add(c, m)

	args := c.Args[constants:]
	if variable != "" {
		r.byVariable[variable] = m
	}
	if variable == "" || len(args) > 0 {
		r.checkArguments(c, m, args)
	}
}

func (r *reader) add(at place, m message) {
	earlier, found := r.byKey[m.key]
	if found && earlier != m {
		r.fault(at, "the key %q has two texts: %q and %q", m.key, earlier.english, m.english)
		return
	}
	r.byKey[m.key] = m
	if m.singular == "" {
		r.catalogue[m.key] = m.english
		return
	}
	r.catalogue[m.key+"_one"] = m.singular
	r.catalogue[m.key+"_other"] = m.english
}

func (r *reader) checkTexts(at place, m message) {
	if !keyPattern.MatchString(m.key) {
		r.fault(at, "the key %q must be lower-case words, joined by dots and hyphens", m.key)
	}
	if strings.ContainsAny(placeholderPattern.ReplaceAllString(m.singular+m.english, ""), "{}") {
		r.fault(at, "%q has a brace that is not part of a placeholder", m.key)
	}
	for _, name := range msg.Placeholders(m.singular) {
		if !slices.Contains(msg.Placeholders(m.english), name) {
			r.fault(at, "%q has {%s} in its singular but not in its plural", m.key, name)
		}
	}
}

func (r *reader) checkArguments(c call, m message, args []ast.Expr) {
	names := msg.Placeholders(m.english)
	counts := m.singular != ""
	if counts && !slices.Contains(names, "count") {
		names = append(names, "count")
	}
	if len(args) != len(names) || c.Ellipsis.IsValid() {
		r.fault(c, "%q needs one argument for each of %v", m.key, names)
		return
	}
	if !counts {
		return
	}
	count := args[slices.Index(names, "count")]
	if !types.Identical(c.in.TypesInfo.TypeOf(count), types.Typ[types.Int]) {
		r.fault(c, "the count of %q must be an int", m.key)
	}
}

// checkFillings checks each call of With on a package-level variable. Which message any other
// call fills is known only when it runs.
func (r *reader) checkFillings() {
	for _, c := range r.fillings {
		method, isSelector := c.Fun.(*ast.SelectorExpr)
		if !isSelector {
			continue
		}
		name, _ := method.X.(*ast.Ident)
		if qualified, isQualified := method.X.(*ast.SelectorExpr); isQualified {
			name = qualified.Sel
		}
		if m, found := r.byVariable[fullName(c.in.TypesInfo.Uses[name])]; found {
			r.checkArguments(c, m, c.Args)
		}
	}
}
