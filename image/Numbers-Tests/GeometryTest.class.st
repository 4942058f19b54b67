"
Points and rectangles.
"
Class {
	#name : 'GeometryTest',
	#superclass : 'TestCase',
	#category : 'Numbers-Tests'
}

{ #category : 'tests' }
GeometryTest >> testPointArithmetic [
	self
		assert: { 1 @ 2 + (3 @ 4). 1 @ 2 * 2. 10 - (1 @ 2). 0.5 * (2 @ 4). 7 @ 9 // 2 }
		equals: { 4 @ 6. 2 @ 4. 9 @ 8. 1 @ 2. 3 @ 4 }.
	self assert: { 1 @ 1 dist: 4 @ 5. 1 @ 2 dotProduct: 3 @ 4. (0 @ 1) degrees } equals: #( 5 11 90 ).
	self assert: (1 @ -2) printString equals: '1@ -2'.
	self assert: (1 @ 2) hash equals: (1.0 @ 2.0) hash.
	self deny: 1 @ 5 < (2 @ 2)
]

{ #category : 'tests' }
GeometryTest >> testRectangle [
	| box |
	box := 0 @ 0 extent: 10 @ 20.
	self assert: { box area. box center. box topRight } equals: { 200. 5 @ 10. 10 @ 0 }.
	self assert: (box intersect: (5 @ 5 corner: 30 @ 30)) equals: (5 @ 5 corner: 10 @ 20).
	self assert: (box merge: (box translateBy: 5)) printString equals: '0@0 corner: 15@25'.
	self assert: (box containsRect: (box insetBy: 1)).
	self deny: (box containsPoint: box corner).
	self deny: (box intersects: (box translateBy: 10 @ 0))
]

{ #category : 'tests' }
GeometryTest >> testRectanglesFromParts [
	self assert: (Rectangle left: 1 right: 3 top: 2 bottom: 6) equals: (Rectangle center: 2 @ 4 extent: 2 @ 4).
	self assert: (Rectangle encompassing: { 3 @ 0. 1 @ 5 }) equals: (1 @ 0 corner: 3 @ 5).
	self assert: (Rectangle merging: { 0 @ 0 corner: 1 @ 1. 4 @ 4 corner: 5 @ 6 }) extent equals: 5 @ 6
]
