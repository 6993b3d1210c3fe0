// Package misuse calls a package's exported functions with zero and wrong values, for tests.
package misuse

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

// A Pool holds the values to try for each type: zero, wrong, and a few right.
type Pool map[reflect.Type][]reflect.Value

// Add adds values of one type.
func Add[T any](p Pool, values ...T) {
	for _, value := range values {
		p[reflect.TypeFor[T]()] = append(p[reflect.TypeFor[T]()], reflect.ValueOf(&value).Elem())
	}
}

// Functions maps a name such as "layer.Peak" or "pen.Span.Width" to its function.
// A method's first argument is its receiver.
type Functions map[string]reflect.Value

// Named returns functions under their own names.
func Named(functions ...any) Functions { // any, for they have every signature
	all := Functions{}
	for _, function := range functions {
		value := reflect.ValueOf(function)
		all[filepath.Base(runtime.FuncForPC(value.Pointer()).Name())] = value
	}
	return all
}

// Run calls every exported function and method in the folders' source with every
// combination of the pool's values. It fails for one that panics, or that is
// neither among the functions nor a method of a type in the pool. A panic on
// another goroutine ends the test binary, and a hang meets its timeout.
func (p Pool) Run(t *testing.T, functions Functions, folders ...string) {
	t.Helper()
	for receiver := range p {
		if receiver.Kind() == reflect.Interface {
			continue
		}
		for method := range receiver.Methods() {
			// Through a nil pointer, a value's method is the caller's own fault.
			if receiver.Kind() != reflect.Pointer || !p.hasMethod(receiver.Elem(), method.Name) {
				functions[strings.TrimPrefix(receiver.String(), "*")+"."+method.Name] = method.Func
			}
		}
	}
	for _, folder := range folders {
		for _, name := range exported(t, folder) {
			t.Run(name, func(t *testing.T) {
				function, ok := functions[name]
				if !ok {
					t.Fatal("add the function to the list, or its receiver's type to the pool")
				}
				p.callWithAll(t, function, nil)
			})
		}
	}
}

func (p Pool) hasMethod(receiver reflect.Type, name string) bool {
	_, found := receiver.MethodByName(name)
	return found && p[receiver] != nil
}

// callWithAll calls a function with every combination of the arguments that it still lacks.
func (p Pool) callWithAll(t *testing.T, function reflect.Value, args []reflect.Value) {
	signature := function.Type()
	if len(args) < signature.NumIn() {
		values := p[signature.In(len(args))]
		if len(values) == 0 {
			t.Fatalf("the pool has no %v", signature.In(len(args)))
		}
		for _, value := range values {
			p.callWithAll(t, function, append(args, value))
		}
		return
	}
	defer func() {
		if cause := recover(); cause != nil {
			t.Fatalf("%.300v: %v", args, cause)
		}
	}()
	if signature.IsVariadic() {
		function.CallSlice(args)
	} else {
		function.Call(args)
	}
}

// exported returns the names of the exported functions and methods in a folder's source.
func exported(t *testing.T, folder string) (names []string) {
	t.Helper()
	paths, _ := filepath.Glob(folder + "/*.go")
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok || !function.Name.IsExported() {
				continue
			}
			name := function.Name.Name
			if function.Recv != nil {
				name = strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*") + "." + name
			}
			if ast.IsExported(name) {
				names = append(names, file.Name.Name+"."+name)
			}
		}
	}
	return names
}
