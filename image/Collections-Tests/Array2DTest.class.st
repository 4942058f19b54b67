"
Grids.
"
Class {
	#name : 'Array2DTest',
	#superclass : 'TestCase',
	#category : 'Collections-Tests'
}

{ #category : 'tests' }
Array2DTest >> testAccess [
	| grid |
	grid := Array2D rows: 2 columns: 3 tabulate: [ :row :column | row * 10 + column ].
	grid copy at: 1 at: 1 put: 0.
	self assert: (grid atColumn: 1) equals: #( 11 21 ).
	self assert: (grid transposed + 1) printString equals: 'an Array2D(#(12 22) #(13 23) #(14 24))'.
	self assert: grid transposed transposed equals: grid.
	self should: [ grid at: 1 at: 4 ] raise: SubscriptOutOfBounds
]
