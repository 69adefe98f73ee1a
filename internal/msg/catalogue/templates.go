package catalogue

import (
	"os"
	"text/template/parse"

	"pocketarcade/internal/msg"
)

// templatePlace is a file and a line in it.
type templatePlace string

func (p templatePlace) String() string { return string(p) }

// readTemplate takes the messages that an HTML template gives to "say".
func (r *reader) readTemplate(path string) {
	source, err := os.ReadFile(path)
	if err != nil {
		r.faults = append(r.faults, err)
		return
	}
	trees := map[string]*parse.Tree{}
	parser := &parse.Tree{Name: path, Mode: parse.SkipFuncCheck}
	_, err = parser.Parse(string(source), "", "", trees)
	if err != nil {
		r.faults = append(r.faults, err)
	}
	for _, tree := range trees {
		r.readNode(tree, tree.Root)
	}
}

func (r *reader) readNode(tree *parse.Tree, node parse.Node) {
	command, isCommand := node.(*parse.CommandNode)
	if isCommand && command.Args[0].String() == "say" {
		where, _ := tree.ErrorContext(command)
		r.readSaying(templatePlace(where), command.Args[1:])
	}
	for _, child := range childrenOf(node) {
		r.readNode(tree, child)
	}
}

func childrenOf(node parse.Node) (children []parse.Node) {
	switch node := node.(type) {
	case *parse.ListNode:
		if node != nil {
			children = node.Nodes
		}
	case *parse.PipeNode:
		if node != nil {
			for _, command := range node.Cmds {
				children = append(children, command)
			}
		}
	case *parse.CommandNode:
		children = node.Args
	case *parse.ActionNode:
		children = []parse.Node{node.Pipe}
	case *parse.TemplateNode:
		children = []parse.Node{node.Pipe}
	case *parse.IfNode:
		children = []parse.Node{node.Pipe, node.List, node.ElseList}
	case *parse.RangeNode:
		children = []parse.Node{node.Pipe, node.List, node.ElseList}
	case *parse.WithNode:
		children = []parse.Node{node.Pipe, node.List, node.ElseList}
	}
	return children
}

// readSaying takes the arguments of one "say": a key, its English and what fills its placeholders.
func (r *reader) readSaying(at place, args []parse.Node) {
	var texts []string
	for _, arg := range args[:min(2, len(args))] {
		if constant, isConstant := arg.(*parse.StringNode); isConstant {
			texts = append(texts, constant.Text)
		}
	}
	if len(texts) < 2 {
		r.fault(at, "the key and the English must be constants")
		return
	}
	m := message{key: texts[0], english: texts[1]}
	r.checkTexts(at, m)
	r.add(at, m)
	names := msg.Placeholders(m.english)
	if len(args)-2 != len(names) {
		r.fault(at, "%q needs one argument for each of %v", m.key, names)
	}
}
