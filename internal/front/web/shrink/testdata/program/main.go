// This program does the things for which Go's runtime reads its table of functions, and then crashes.
package main

import (
	"reflect"
	"runtime"
)

type node struct {
	next  *node
	value int
}

func (n node) Value() int { return n.value }

// descend grows the stack, and collects garbage while the only pointers to its nodes are in frames.
func descend(depth int, parent *node) int {
	onStack := node{next: newNode(depth), value: parent.value}
	if depth == 0 {
		runtime.GC()
		for range 50_000 {
			newNode(-1) // This would take the place of a node that was wrongly freed.
		}
		return 0
	}
	return descend(depth-1, &onStack) + onStack.next.value + parent.value
}

var latest *node

func newNode(value int) *node {
	latest = &node{value: value}
	return latest
}

func survive(what string, do func()) {
	defer func() {
		_, isRuntimeError := recover().(runtime.Error)
		println(what, isRuntimeError)
	}()
	do()
}

func main() {
	sums := make(chan int)
	go func() { sums <- descend(1000, &node{value: 1}) }()
	println("sum", <-sums)

	double := reflect.MakeFunc(reflect.TypeFor[func(*node) int](), func(args []reflect.Value) []reflect.Value {
		runtime.GC()
		return []reflect.Value{reflect.ValueOf(2 * args[0].Interface().(*node).value)}
	})
	println("double", double.Interface().(func(*node) int)(newNode(21)))

	latest = nil
	var valuer interface{ Value() int } = latest
	survive("nil pointer", func() { latest.value++ })
	survive("nil receiver", func() { callValue(valuer) })
	crash(nil, 3)
}

func callValue(valuer interface{ Value() int }) { valuer.Value() }

func crash(list []int, at int) {
	println("crashing")
	list[at]++ // The test looks for this line.
}
