"
A day of the Gregorian calendar, extended backward, with no time zone. It prints as YYYY-MM-DD.
dayNumber counts from 1 January 1970.
"
Class {
	#name : 'Date',
	#superclass : 'Magnitude',
	#instVars : [ 'dayNumber' ],
	#category : 'Chronology'
}

{ #category : 'instance creation' }
Date class >> fromDayNumber: anInteger [
	^ self basicNew setDayNumber: anInteger
]

{ #category : 'instance creation' }
Date class >> julianDayNumber: anInteger [
	^ self fromDayNumber: anInteger - 2440588
]

{ #category : 'instance creation' }
Date class >> year: year month: monthOrName day: day [
	| month |
	month := self indexOfMonth: monthOrName.
	(day isInteger and: [ day between: 1 and: (self daysInMonth: month forYear: year) ])
		ifFalse: [ ^ ChronologyError new signal: 'There is no date ' , ('-' join: { year. month. day }) ].
	^ self year: year day: (self daysBeforeMonth: month inYear: year) + day
]

{ #category : 'instance creation' }
Date class >> year: year day: dayOfYear [
	^ self fromDayNumber: (self dayNumberOfYear: year) + dayOfYear - 1
]

{ #category : 'instance creation' }
Date class >> newDay: day month: month year: year [
	^ self year: year month: month day: day
]

{ #category : 'instance creation' }
Date class >> today [
	^ DateAndTime now asDate
]

{ #category : 'instance creation' }
Date class >> tomorrow [
	^ self today next
]

{ #category : 'instance creation' }
Date class >> yesterday [
	^ self today previous
]

{ #category : 'instance creation' }
Date class >> new [
	^ self year: 1901 day: 1
]

{ #category : 'instance creation' }
Date class >> fromString: aString [
	^ ChronologyParser parse: aString with: #nextDate
]

{ #category : 'calendar' }
Date class >> dayNames [
	^ #( Sunday Monday Tuesday Wednesday Thursday Friday Saturday )
]

{ #category : 'calendar' }
Date class >> monthNames [
	^ #( January February March April May June July August September October November December )
]

{ #category : 'calendar' }
Date class >> nameOfDay: index [
	^ self dayNames at: index
]

{ #category : 'calendar' }
Date class >> nameOfMonth: index [
	^ self monthNames at: index
]

{ #category : 'calendar' }
Date class >> indexOfMonth: monthOrName [
	| index |
	index := monthOrName isString
		ifTrue: [
			self monthNames findFirst: [ :name |
				(name sameAs: monthOrName) or: [ (name first: 3) sameAs: monthOrName ] ] ]
		ifFalse: [ monthOrName ].
	(index isInteger and: [ index between: 1 and: 12 ]) ifFalse: [
		^ ChronologyError new signal: 'There is no month ' , monthOrName printString ].
	^ index
]

{ #category : 'calendar' }
Date class >> isLeapYear: year [
	^ year \\ 4 = 0 and: [ year \\ 100 ~= 0 or: [ year \\ 400 = 0 ] ]
]

{ #category : 'calendar' }
Date class >> daysInYear: year [
	^ self daysBeforeMonth: 13 inYear: year
]

{ #category : 'calendar' }
Date class >> daysInMonth: monthOrName forYear: year [
	| month |
	month := self indexOfMonth: monthOrName.
	^ (self daysBeforeMonth: month + 1 inYear: year) - (self daysBeforeMonth: month inYear: year)
]

{ #category : 'calendar' }
Date class >> daysBeforeMonth: month inYear: year [
	^ (#( 0 31 59 90 120 151 181 212 243 273 304 334 365 ) at: month) + ((month > 2 and: [ self isLeapYear: year ]) ifTrue: [ 1 ] ifFalse: [ 0 ])
]

{ #category : 'calendar' }
Date class >> dayNumberOfYear: year [
	| past |
	past := year - 1.
	^ past * 365 + (past // 4) - (past // 100) + (past // 400) - 719162
]

{ #category : 'accessing' }
Date >> dayNumber [
	^ dayNumber
]

{ #category : 'accessing' }
Date >> julianDayNumber [
	^ dayNumber + 2440588
]

{ #category : 'accessing' }
Date >> year [
	"Four centuries have 146097 days, which gives the year to within one."
	| year |
	year := dayNumber * 400 // 146097 + 1971.
	[ (Date dayNumberOfYear: year) > dayNumber ] whileTrue: [ year := year - 1 ].
	^ year
]

{ #category : 'accessing' }
Date >> month [
	| year day |
	year := self year.
	day := self dayOfYear.
	^ (1 to: 12) findLast: [ :month | (Date daysBeforeMonth: month inYear: year) < day ]
]

{ #category : 'accessing' }
Date >> monthIndex [
	^ self month
]

{ #category : 'accessing' }
Date >> monthName [
	^ Date nameOfMonth: self month
]

{ #category : 'accessing' }
Date >> monthAbbreviation [
	^ self monthName first: 3
]

{ #category : 'accessing' }
Date >> dayOfYear [
	^ dayNumber - (Date dayNumberOfYear: self year) + 1
]

{ #category : 'accessing' }
Date >> dayOfMonth [
	^ self dayOfYear - (Date daysBeforeMonth: self month inYear: self year)
]

{ #category : 'accessing' }
Date >> dayOfWeek [
	"1 is Sunday."
	^ dayNumber + 4 \\ 7 + 1
]

{ #category : 'accessing' }
Date >> dayOfWeekName [
	^ Date nameOfDay: self dayOfWeek
]

{ #category : 'accessing' }
Date >> dayOfWeekAbbreviation [
	^ self dayOfWeekName first: 3
]

{ #category : 'accessing' }
Date >> weekday [
	^ self dayOfWeekName
]

{ #category : 'accessing' }
Date >> daysInMonth [
	^ Date daysInMonth: self month forYear: self year
]

{ #category : 'accessing' }
Date >> daysInYear [
	^ Date daysInYear: self year
]

{ #category : 'accessing' }
Date >> isLeapYear [
	^ Date isLeapYear: self year
]

{ #category : 'arithmetic' }
Date >> addDays: count [
	^ Date fromDayNumber: dayNumber + count
]

{ #category : 'arithmetic' }
Date >> subtractDays: count [
	^ self addDays: count negated
]

{ #category : 'arithmetic' }
Date >> subtractDate: aDate [
	^ dayNumber - aDate dayNumber
]

{ #category : 'arithmetic' }
Date >> addMonths: count [
	"Stops at the last day of a shorter month."
	| months first |
	months := self year * 12 + self month - 1 + count.
	first := Date year: months // 12 month: months \\ 12 + 1 day: 1.
	^ first addDays: (self dayOfMonth min: first daysInMonth) - 1
]

{ #category : 'arithmetic' }
Date >> + aDuration [
	^ self addDays: aDuration // 1 day
]

{ #category : 'arithmetic' }
Date >> - dateOrDuration [
	^ (dateOrDuration isKindOf: Date)
		ifTrue: [ (self subtractDate: dateOrDuration) days ]
		ifFalse: [ self + dateOrDuration negated ]
]

{ #category : 'arithmetic' }
Date >> next [
	^ self addDays: 1
]

{ #category : 'arithmetic' }
Date >> previous [
	^ self addDays: -1
]

{ #category : 'comparing' }
Date >> = anObject [
	^ self class == anObject class and: [ dayNumber = anObject dayNumber ]
]

{ #category : 'comparing' }
Date >> < aDate [
	^ dayNumber < aDate dayNumber
]

{ #category : 'comparing' }
Date >> hash [
	^ dayNumber hash
]

{ #category : 'converting' }
Date >> asDate [
	^ self
]

{ #category : 'converting' }
Date >> asDateAndTime [
	^ DateAndTime date: self time: Time midnight
]

{ #category : 'printing' }
Date >> yyyymmdd [
	^ self printString
]

{ #category : 'printing' }
Date >> printOn: aStream [
	self year < 0 ifTrue: [ aStream nextPut: $- ].
	aStream
		nextPutAll: (self year abs printStringPadded: 4);
		nextPut: $-;
		nextPutAll: (self month printStringPadded: 2);
		nextPut: $-;
		nextPutAll: (self dayOfMonth printStringPadded: 2)
]

{ #category : 'private' }
Date >> setDayNumber: anInteger [
	dayNumber := anInteger
]
