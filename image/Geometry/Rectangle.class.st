"
An upright rectangle. It holds the points from its origin, the top left, up to but not
including its corner.
"
Class {
	#name : 'Rectangle',
	#superclass : 'Object',
	#instVars : [ 'origin', 'corner' ],
	#category : 'Geometry'
}

{ #category : 'instance creation' }
Rectangle class >> origin: origin corner: corner [
	^ self basicNew setOrigin: origin corner: corner
]

{ #category : 'instance creation' }
Rectangle class >> origin: origin extent: extent [
	^ self origin: origin corner: origin + extent
]

{ #category : 'instance creation' }
Rectangle class >> center: center extent: extent [
	^ self origin: center - (extent // 2) extent: extent
]

{ #category : 'instance creation' }
Rectangle class >> left: left right: right top: top bottom: bottom [
	^ self origin: left @ top corner: right @ bottom
]

{ #category : 'instance creation' }
Rectangle class >> encompassing: points [
	^ self origin: points min corner: points max
]

{ #category : 'instance creation' }
Rectangle class >> merging: rectangles [
	^ rectangles fold: [ :a :b | a merge: b ]
]

{ #category : 'accessing' }
Rectangle >> origin [
	^ origin
]

{ #category : 'accessing' }
Rectangle >> corner [
	^ corner
]

{ #category : 'accessing' }
Rectangle >> extent [
	^ corner - origin
]

{ #category : 'accessing' }
Rectangle >> width [
	^ corner x - origin x
]

{ #category : 'accessing' }
Rectangle >> height [
	^ corner y - origin y
]

{ #category : 'accessing' }
Rectangle >> area [
	^ self hasPositiveExtent ifTrue: [ self width * self height ] ifFalse: [ 0 ]
]

{ #category : 'accessing' }
Rectangle >> left [
	^ origin x
]

{ #category : 'accessing' }
Rectangle >> right [
	^ corner x
]

{ #category : 'accessing' }
Rectangle >> top [
	^ origin y
]

{ #category : 'accessing' }
Rectangle >> bottom [
	^ corner y
]

{ #category : 'accessing' }
Rectangle >> center [
	^ origin + corner // 2
]

{ #category : 'accessing' }
Rectangle >> topLeft [
	^ origin
]

{ #category : 'accessing' }
Rectangle >> topRight [
	^ corner x @ origin y
]

{ #category : 'accessing' }
Rectangle >> bottomLeft [
	^ origin x @ corner y
]

{ #category : 'accessing' }
Rectangle >> bottomRight [
	^ corner
]

{ #category : 'accessing' }
Rectangle >> corners [
	^ { self topLeft. self bottomLeft. self bottomRight. self topRight }
]

{ #category : 'geometry' }
Rectangle >> intersect: aRectangle [
	^ (origin max: aRectangle origin) corner: (corner min: aRectangle corner)
]

{ #category : 'geometry' }
Rectangle >> merge: aRectangle [
	^ (origin min: aRectangle origin) corner: (corner max: aRectangle corner)
]

{ #category : 'geometry' }
Rectangle >> encompass: aPoint [
	^ self merge: (aPoint corner: aPoint)
]

{ #category : 'geometry' }
Rectangle >> insetBy: delta [
	^ origin + delta corner: corner - delta
]

{ #category : 'geometry' }
Rectangle >> expandBy: delta [
	^ self insetBy: delta negated
]

{ #category : 'geometry' }
Rectangle >> translateBy: delta [
	^ origin + delta corner: corner + delta
]

{ #category : 'geometry' }
Rectangle >> scaleBy: factor [
	^ origin * factor corner: corner * factor
]

{ #category : 'geometry' }
Rectangle >> rounded [
	^ origin rounded corner: corner rounded
]

{ #category : 'geometry' }
Rectangle >> truncated [
	^ origin truncated corner: corner truncated
]

{ #category : 'testing' }
Rectangle >> isRectangle [
	^ true
]

{ #category : 'testing' }
Rectangle >> hasPositiveExtent [
	^ origin < corner
]

{ #category : 'testing' }
Rectangle >> containsPoint: aPoint [
	^ origin <= aPoint and: [ aPoint < corner ]
]

{ #category : 'testing' }
Rectangle >> containsRect: aRectangle [
	^ origin <= aRectangle origin and: [ aRectangle corner <= corner ]
]

{ #category : 'testing' }
Rectangle >> intersects: aRectangle [
	^ (self intersect: aRectangle) hasPositiveExtent
]

{ #category : 'comparing' }
Rectangle >> = anObject [
	^ self species == anObject species and: [ origin = anObject origin and: [ corner = anObject corner ] ]
]

{ #category : 'comparing' }
Rectangle >> hash [
	^ (origin hash hashMultiply + corner hash) hashMultiply
]

{ #category : 'printing' }
Rectangle >> printOn: aStream [
	aStream print: origin; nextPutAll: ' corner: '; print: corner
]

{ #category : 'printing' }
Rectangle >> storeOn: aStream [
	aStream nextPut: $(; store: origin; nextPutAll: ' corner: '; store: corner; nextPut: $)
]

{ #category : 'private' }
Rectangle >> setOrigin: topLeft corner: bottomRight [
	origin := topLeft.
	corner := bottomRight
]
