Package { #name : 'Geometry' }
