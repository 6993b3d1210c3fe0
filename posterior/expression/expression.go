// Package expression reads a prior from text such as
//
//	0.5*point(0.5) + 0.5*beta(10,10)
//	grid(11, triangle(0.5))
//	density(exp(-5*abs(x-0.5)))
//
// Use it to take a prior from a person, as --prior does.
//
// The syntax is parsed by expr-lang/expr, but never run by it: this package
// evaluates numbers, operators and a fixed list of functions, so an expression
// can only compute, and its length bounds its time.
package expression

import (
	"errors"
	"fmt"
	"math"

	"github.com/expr-lang/expr/ast"

	"github.com/betaplot/betaplot/posterior"
	"github.com/betaplot/betaplot/posterior/internal/limit"
)

const partNames = "beta, point, uniform, triangle, histogram, grid, truncate or density"

// Parse returns the prior that the text describes. It is a weighted sum of
//
//	beta(A,B)  uniform  jeffreys  point(X)  uniform(LOW,HIGH)  triangle(PEAK)
//	histogram(HEIGHT,…)  grid(POINTS)  grid(POINTS,PRIOR)  truncate(PRIOR,LOW,HIGH)
//	density(FORMULA)
//
// A weight is 1 unless given, and a sum in brackets shares the weight before
// it. Any number may be arithmetic, such as 1/3. One Beta gives a [posterior.Beta].
//
// Where a subtraction cancels a formula's digits, the flips may point to values
// that are unknown. [posterior.CheckPossible] reports that.
func Parse(text string) (posterior.Belief, error) {
	tree, err := parseSyntax(text)
	if err != nil {
		return nil, err
	}
	var careful reader
	prior, err := careful.sumOf(tree, everywhere)
	if err != nil || !careful.losesDigits {
		return prior, err
	}
	careless, err := (&reader{isCareless: true}).sumOf(tree, everywhere)
	if err != nil {
		return nil, errors.New("a subtraction cancels the formula's digits; write it without one of nearly equal values")
	}
	return posterior.CrossChecked(prior, careless)
}

var everywhere = posterior.Interval{High: 1}

// A reader turns syntax into beliefs.
type reader struct {
	isCareless  bool // as a compiler may be
	losesDigits bool // in a formula that it has read
}

// sumOf reads a prior of which only the interval will be kept.
func (r *reader) sumOf(node ast.Node, kept posterior.Interval) (posterior.Belief, error) {
	terms := termsOf(node)
	if len(terms) > 1 {
		kept = everywhere // the weights are those of whole parts
	}
	var parts []posterior.Part
	count := 0
	for _, term := range terms {
		part, err := r.weightedPart(term, kept)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
		count += len(posterior.Parts(part.Belief))
		if count > limit.Parts {
			break // NewMixture says so
		}
	}
	return posterior.NewMixture(parts)
}

func termsOf(node ast.Node) []ast.Node {
	if sum, ok := node.(*ast.BinaryNode); ok && sum.Operator == "+" {
		return append(termsOf(sum.Left), termsOf(sum.Right)...)
	}
	return []ast.Node{node}
}

// weightedPart reads a part that may be multiplied or divided by numbers.
func (r *reader) weightedPart(node ast.Node, kept posterior.Interval) (posterior.Part, error) {
	if isNumber(node) {
		return posterior.Part{}, fmt.Errorf("%s is a number, not a prior; use %s", node, partNames)
	}
	operation, ok := node.(*ast.BinaryNode)
	if !ok {
		return r.singlePart(node, kept)
	}
	switch left, right := operation.Left, operation.Right; {
	case operation.Operator == "+":
		sum, err := r.sumOf(node, kept)
		return posterior.Part{Belief: sum, Weight: 1}, err
	case operation.Operator == "*" && isNumber(left):
		return r.scaledPart(right, left, kept)
	case operation.Operator == "*" && isNumber(right):
		return r.scaledPart(left, right, kept)
	case operation.Operator == "/" && isNumber(right):
		return r.scaledPart(left, &ast.BinaryNode{Operator: "/", Left: &ast.IntegerNode{Value: 1}, Right: right}, kept)
	}
	return posterior.Part{}, fmt.Errorf("in %s, priors can only be added, and weighted by numbers; "+
		"a formula in x goes inside density()", node)
}

func (r *reader) scaledPart(node, weight ast.Node, kept posterior.Interval) (posterior.Part, error) {
	factor, err := number(weight)
	if err != nil {
		return posterior.Part{}, err
	}
	part, err := r.weightedPart(node, kept)
	part.Weight *= factor
	return part, err
}

func (r *reader) singlePart(node ast.Node, kept posterior.Interval) (part posterior.Part, err error) {
	name, arguments := callOf(node)
	part.Weight = 1
	switch name {
	case "density":
		part.Name = node.String()
		part.Belief, err = r.density(arguments, kept)
	case "grid":
		part.Belief, err = r.grid(arguments)
	case "truncate":
		part.Belief, err = r.truncate(arguments)
	default:
		part.Belief, err = plainPart(name, arguments, node)
	}
	return part, err
}

// callOf returns the name and arguments of a call or a bare name, and nothing for another node.
func callOf(node ast.Node) (name string, arguments []ast.Node) {
	switch node := node.(type) {
	case *ast.IdentifierNode:
		return node.Value, nil
	case *ast.BuiltinNode:
		return node.Name, node.Arguments
	case *ast.CallNode:
		if callee, ok := node.Callee.(*ast.IdentifierNode); ok {
			return callee.Value, node.Arguments
		}
	}
	return "", nil
}

// plainPart reads a part whose arguments are all numbers.
func plainPart(name string, arguments []ast.Node, node ast.Node) (posterior.Belief, error) {
	examples := map[string]string{
		"beta": "beta(6,14)", "jeffreys": "jeffreys", "point": "point(0.5)", "uniform": "uniform(0.5,1)",
		"triangle": "triangle(0.5)", "histogram": "histogram(1,5,2)",
	}
	if examples[name] == "" {
		return nil, fmt.Errorf("%s is not a prior; use %s", node, partNames)
	}
	values, err := numbers(arguments)
	switch {
	case err != nil:
		return nil, err
	case name == "beta" && len(values) == 2:
		return posterior.NewPrior(values[0], values[1])
	case name == "jeffreys" && len(values) == 0:
		return posterior.Beta{A: 0.5, B: 0.5}, nil
	case name == "point" && len(values) == 1:
		return posterior.NewPoint(values[0])
	case name == "uniform" && len(values) == 0:
		return posterior.Beta{A: 1, B: 1}, nil
	case name == "uniform" && len(values) == 2:
		return posterior.NewUniform(posterior.Interval{Low: values[0], High: values[1]})
	case name == "triangle" && len(values) == 1:
		return posterior.NewTriangle(values[0])
	case name == "histogram" && len(values) > 0:
		return posterior.NewHistogram(values)
	}
	return nil, fmt.Errorf("write %s as in %s", name, examples[name])
}

func (r *reader) grid(arguments []ast.Node) (posterior.Belief, error) {
	if len(arguments) != 1 && len(arguments) != 2 {
		return nil, errors.New("write grid as in grid(20) or grid(11, triangle(0.5))")
	}
	points, err := number(arguments[0])
	if err != nil {
		return nil, err
	}
	if points != math.Trunc(points) || math.Abs(points) > limit.Parts {
		return nil, fmt.Errorf("a grid has from 2 to 10,000 points, not %v", points)
	}
	if len(arguments) == 1 {
		return posterior.NewGrid(int(points), nil)
	}
	shape, err := r.sumOf(arguments[1], everywhere)
	if err != nil {
		return nil, err
	}
	return posterior.NewGrid(int(points), shape)
}

func (r *reader) truncate(arguments []ast.Node) (posterior.Belief, error) {
	if len(arguments) != 3 {
		return nil, errors.New("write truncate as in truncate(beta(2,2),0.25,0.75)")
	}
	ends, err := numbers(arguments[1:])
	if err != nil {
		return nil, err
	}
	kept := posterior.Interval{Low: ends[0], High: ends[1]}
	if _, err := posterior.NewUniform(kept); err != nil {
		return nil, err
	}
	whole, err := r.sumOf(arguments[0], kept)
	if err != nil {
		return nil, err
	}
	return posterior.Truncate(whole, kept)
}
