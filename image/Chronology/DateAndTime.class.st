"
An instant, with the offset from UTC in which it is shown. It prints in ISO 8601 form.
sinceEpoch is the Duration since 1970 began in UTC. An offset left out is the host's present one.
"
Class {
	#name : 'DateAndTime',
	#superclass : 'Magnitude',
	#instVars : [ 'sinceEpoch', 'offset' ],
	#category : 'Chronology'
}

{ #category : 'instance creation' }
DateAndTime class >> now [
	^ self sinceEpoch: Time wallClockWithOffset first microSeconds offset: self localOffset
]

{ #category : 'instance creation' }
DateAndTime class >> current [
	^ self now
]

{ #category : 'instance creation' }
DateAndTime class >> new [
	^ self year: 1901 month: 1 day: 1 offset: Duration zero
]

{ #category : 'instance creation' }
DateAndTime class >> unixEpoch [
	^ self sinceEpoch: Duration zero offset: Duration zero
]

{ #category : 'instance creation' }
DateAndTime class >> fromUnixTime: seconds [
	^ self sinceEpoch: seconds seconds offset: self localOffset
]

{ #category : 'instance creation' }
DateAndTime class >> fromString: aString [
	^ ChronologyParser parse: aString with: #nextDateAndTime
]

{ #category : 'instance creation' }
DateAndTime class >> sinceEpoch: aDuration offset: offset [
	^ self basicNew setSinceEpoch: aDuration offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> date: aDate time: aTime [
	^ self date: aDate time: aTime offset: self localOffset
]

{ #category : 'instance creation' }
DateAndTime class >> date: aDate time: aTime offset: offset [
	^ self sinceEpoch: aDate dayNumber days + aTime asDuration - offset offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day [
	^ self year: year month: month day: day offset: self localOffset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day offset: offset [
	^ self year: year month: month day: day hour: 0 minute: 0 second: 0 offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute [
	^ self year: year month: month day: day hour: hour minute: minute second: 0
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second [
	^ self year: year month: month day: day hour: hour minute: minute second: second offset: self localOffset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second offset: offset [
	^ self
		date: (Date year: year month: month day: day)
		time: (Time hour: hour minute: minute second: second)
		offset: offset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: day hour: hour minute: minute second: second [
	^ self year: year day: day hour: hour minute: minute second: second offset: self localOffset
]

{ #category : 'instance creation' }
DateAndTime class >> year: year day: day hour: hour minute: minute second: second offset: offset [
	^ self date: (Date year: year day: day) time: (Time hour: hour minute: minute second: second) offset: offset
]

{ #category : 'clock' }
DateAndTime class >> clockPrecision [
	^ 1 microSeconds
]

{ #category : 'clock' }
DateAndTime class >> localOffset [
	^ Time wallClockWithOffset last seconds
]

{ #category : 'accessing' }
DateAndTime >> sinceEpoch [
	^ sinceEpoch
]

{ #category : 'accessing' }
DateAndTime >> offset [
	^ offset
]

{ #category : 'accessing' }
DateAndTime >> offset: aDuration [
	"The same instant, shown at another offset."
	^ DateAndTime sinceEpoch: sinceEpoch offset: aDuration
]

{ #category : 'accessing' }
DateAndTime >> year [
	^ self asDate year
]

{ #category : 'accessing' }
DateAndTime >> month [
	^ self asDate month
]

{ #category : 'accessing' }
DateAndTime >> monthIndex [
	^ self month
]

{ #category : 'accessing' }
DateAndTime >> monthName [
	^ self asDate monthName
]

{ #category : 'accessing' }
DateAndTime >> monthAbbreviation [
	^ self asDate monthAbbreviation
]

{ #category : 'accessing' }
DateAndTime >> dayOfMonth [
	^ self asDate dayOfMonth
]

{ #category : 'accessing' }
DateAndTime >> dayOfYear [
	^ self asDate dayOfYear
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeek [
	^ self asDate dayOfWeek
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeekName [
	^ self asDate dayOfWeekName
]

{ #category : 'accessing' }
DateAndTime >> dayOfWeekAbbreviation [
	^ self asDate dayOfWeekAbbreviation
]

{ #category : 'accessing' }
DateAndTime >> isLeapYear [
	^ self asDate isLeapYear
]

{ #category : 'accessing' }
DateAndTime >> hour [
	^ self asTime hour
]

{ #category : 'accessing' }
DateAndTime >> hour24 [
	^ self hour
]

{ #category : 'accessing' }
DateAndTime >> hour12 [
	^ self asTime hour12
]

{ #category : 'accessing' }
DateAndTime >> meridianAbbreviation [
	^ self asTime meridianAbbreviation
]

{ #category : 'accessing' }
DateAndTime >> minute [
	^ self asTime minute
]

{ #category : 'accessing' }
DateAndTime >> second [
	^ self asTime second
]

{ #category : 'accessing' }
DateAndTime >> nanoSecond [
	^ self asTime nanoSecond
]

{ #category : 'accessing' }
DateAndTime >> midnight [
	^ self - self asTime asDuration
]

{ #category : 'accessing' }
DateAndTime >> timeZoneAbbreviation [
	^ offset isZero ifTrue: [ 'UTC' ] ifFalse: [ 'UTC' , self offsetString ]
]

{ #category : 'accessing' }
DateAndTime >> timeZoneName [
	^ self timeZoneAbbreviation
]

{ #category : 'arithmetic' }
DateAndTime >> + aDuration [
	^ DateAndTime sinceEpoch: sinceEpoch + aDuration asDuration offset: offset
]

{ #category : 'arithmetic' }
DateAndTime >> - instantOrDuration [
	^ (instantOrDuration isKindOf: DateAndTime)
		ifTrue: [ sinceEpoch - instantOrDuration sinceEpoch ]
		ifFalse: [ self + instantOrDuration negated ]
]

{ #category : 'comparing' }
DateAndTime >> = anObject [
	^ self class == anObject class and: [ sinceEpoch = anObject sinceEpoch ]
]

{ #category : 'comparing' }
DateAndTime >> < aDateAndTime [
	^ sinceEpoch < aDateAndTime sinceEpoch
]

{ #category : 'comparing' }
DateAndTime >> hash [
	^ sinceEpoch hash
]

{ #category : 'converting' }
DateAndTime >> asDate [
	^ Date fromDayNumber: sinceEpoch + offset // 1 day
]

{ #category : 'converting' }
DateAndTime >> asTime [
	^ Time fromNanoseconds: (sinceEpoch + offset) asNanoSeconds
]

{ #category : 'converting' }
DateAndTime >> asDateAndTime [
	^ self
]

{ #category : 'converting' }
DateAndTime >> asUTC [
	^ self offset: Duration zero
]

{ #category : 'converting' }
DateAndTime >> asLocal [
	^ self offset: DateAndTime localOffset
]

{ #category : 'converting' }
DateAndTime >> asUnixTime [
	^ sinceEpoch // 1 second
]

{ #category : 'converting' }
DateAndTime >> asSeconds [
	"Since 1901 began in UTC."
	^ self asUnixTime + 2177452800
]

{ #category : 'printing' }
DateAndTime >> printOn: aStream [
	aStream print: self asDate; nextPut: $T; print: self asTime; nextPutAll: self offsetString
]

{ #category : 'private' }
DateAndTime >> offsetString [
	^ (offset negative ifTrue: [ '-' ] ifFalse: [ '+' ]) , ((Time midnight addTime: offset abs) print24 first: 5)
]

{ #category : 'private' }
DateAndTime >> setSinceEpoch: aDuration offset: anOffset [
	sinceEpoch := aDuration.
	offset := anOffset
]
