/** The relational servers for which an embedded database can stand in. */
export const DATABASE_SERVERS = ["postgresql", "mysql", "mariadb", "sql-server", "oracle"];
