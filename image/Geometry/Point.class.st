"
A pair of numbers, usually a place on a plane with y growing downward. In arithmetic a number
stands for a point with both coordinates equal. The VM knows this layout.
"
Class {
	#name : 'Point',
	#superclass : 'Object',
	#instVars : [ 'x', 'y' ],
	#category : 'Geometry'
}

{ #category : 'instance creation' }
Point class >> x: x y: y [
	^ self basicNew setX: x y: y
]

{ #category : 'instance creation' }
Point class >> r: radius degrees: angle [
	^ radius * angle degreeCos @ (radius * angle degreeSin)
]

{ #category : 'accessing' }
Point >> x [
	^ x
]

{ #category : 'accessing' }
Point >> y [
	^ y
]

{ #category : 'accessing' }
Point >> r [
	^ (self dotProduct: self) sqrt
]

{ #category : 'accessing' }
Point >> theta [
	^ (y arcTan: x) \\ Float twoPi
]

{ #category : 'accessing' }
Point >> degrees [
	^ self theta radiansToDegrees
]

{ #category : 'arithmetic' }
Point >> + anObject [
	| other |
	other := anObject asPoint.
	^ x + other x @ (y + other y)
]

{ #category : 'arithmetic' }
Point >> - anObject [
	| other |
	other := anObject asPoint.
	^ x - other x @ (y - other y)
]

{ #category : 'arithmetic' }
Point >> * anObject [
	| other |
	other := anObject asPoint.
	^ x * other x @ (y * other y)
]

{ #category : 'arithmetic' }
Point >> / anObject [
	^ x / anObject asPoint x @ (y / anObject asPoint y)
]

{ #category : 'arithmetic' }
Point >> // anObject [
	^ x // anObject asPoint x @ (y // anObject asPoint y)
]

{ #category : 'arithmetic' }
Point >> \\ anObject [
	^ x \\ anObject asPoint x @ (y \\ anObject asPoint y)
]

{ #category : 'arithmetic' }
Point >> abs [
	^ x abs @ y abs
]

{ #category : 'arithmetic' }
Point >> negated [
	^ x negated @ y negated
]

{ #category : 'arithmetic' }
Point >> sign [
	^ x sign @ y sign
]

{ #category : 'arithmetic' }
Point >> adaptToNumber: aNumber andSend: selector [
	^ aNumber asPoint perform: selector with: self
]

{ #category : 'geometry' }
Point >> dotProduct: aPoint [
	^ x * aPoint x + (y * aPoint y)
]

{ #category : 'geometry' }
Point >> crossProduct: aPoint [
	^ x * aPoint y - (y * aPoint x)
]

{ #category : 'geometry' }
Point >> dist: aPoint [
	^ (aPoint - self) r
]

{ #category : 'geometry' }
Point >> distanceTo: aPoint [
	^ self dist: aPoint
]

{ #category : 'geometry' }
Point >> normalized [
	^ self / self r
]

{ #category : 'geometry' }
Point >> transposed [
	^ y @ x
]

{ #category : 'geometry' }
Point >> translateBy: delta [
	^ self + delta
]

{ #category : 'geometry' }
Point >> scaleBy: factor [
	^ self * factor
]

{ #category : 'geometry' }
Point >> fourNeighbors [
	^ { self + (1 @ 0). self + (0 @ 1). self - (1 @ 0). self - (0 @ 1) }
]

{ #category : 'geometry' }
Point >> eightNeighbors [
	^ self fourNeighbors , { self + 1. self + (-1 @ 1). self - 1. self + (1 @ -1) }
]

{ #category : 'rounding' }
Point >> rounded [
	^ x rounded @ y rounded
]

{ #category : 'rounding' }
Point >> truncated [
	^ x truncated @ y truncated
]

{ #category : 'rounding' }
Point >> floor [
	^ x floor @ y floor
]

{ #category : 'rounding' }
Point >> ceiling [
	^ x ceiling @ y ceiling
]

{ #category : 'rounding' }
Point >> roundTo: grid [
	^ (self / grid) rounded * grid
]

{ #category : 'comparing' }
Point >> = anObject [
	^ anObject isPoint and: [ x = anObject x and: [ y = anObject y ] ]
]

{ #category : 'comparing' }
Point >> hash [
	^ (x hash hashMultiply + y hash) hashMultiply
]

{ #category : 'comparing' }
Point >> < aPoint [
	^ x < aPoint x and: [ y < aPoint y ]
]

{ #category : 'comparing' }
Point >> <= aPoint [
	^ x <= aPoint x and: [ y <= aPoint y ]
]

{ #category : 'comparing' }
Point >> > aPoint [
	^ aPoint < self
]

{ #category : 'comparing' }
Point >> >= aPoint [
	^ aPoint <= self
]

{ #category : 'comparing' }
Point >> between: low and: high [
	^ self >= low and: [ self <= high ]
]

{ #category : 'comparing' }
Point >> closeTo: aPoint [
	^ (x closeTo: aPoint x) and: [ y closeTo: aPoint y ]
]

{ #category : 'comparing' }
Point >> max: aPoint [
	^ (x max: aPoint x) @ (y max: aPoint y)
]

{ #category : 'comparing' }
Point >> min: aPoint [
	^ (x min: aPoint x) @ (y min: aPoint y)
]

{ #category : 'testing' }
Point >> isPoint [
	^ true
]

{ #category : 'testing' }
Point >> isZero [
	^ x isZero and: [ y isZero ]
]

{ #category : 'converting' }
Point >> asPoint [
	^ self
]

{ #category : 'converting' }
Point >> asFloatPoint [
	^ x asFloat @ y asFloat
]

{ #category : 'converting' }
Point >> asIntegerPoint [
	^ self truncated
]

{ #category : 'converting' }
Point >> corner: aPoint [
	^ Rectangle origin: self corner: aPoint
]

{ #category : 'converting' }
Point >> extent: aPoint [
	^ Rectangle origin: self extent: aPoint
]

{ #category : 'converting' }
Point >> rectangle: aPoint [
	^ (self min: aPoint) corner: (self max: aPoint)
]

{ #category : 'printing' }
Point >> printOn: aStream [
	"Without the space, @- would read as one selector."
	| text |
	text := y printString.
	aStream print: x; nextPutAll: ((text beginsWith: '-') ifTrue: [ '@ ' ] ifFalse: [ '@' ]); nextPutAll: text
]

{ #category : 'printing' }
Point >> storeOn: aStream [
	aStream nextPut: $(; store: x; nextPutAll: ' @ '; store: y; nextPut: $)
]

{ #category : 'private' }
Point >> setX: newX y: newY [
	x := newX.
	y := newY
]
