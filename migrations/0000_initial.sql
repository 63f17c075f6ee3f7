CREATE TABLE `long_rolls` (
	`seq` integer PRIMARY KEY NOT NULL,
	`member_id` integer NOT NULL,
	`digest` text NOT NULL,
	`dice` text NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `long_rolls_digest` ON `long_rolls` (`digest`,`member_id`);--> statement-breakpoint
CREATE INDEX `long_rolls_member` ON `long_rolls` (`member_id`);--> statement-breakpoint
CREATE TABLE `saved_rolls` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`member_id` integer NOT NULL,
	`name` text NOT NULL,
	`dice` text NOT NULL,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `saved_rolls_member` ON `saved_rolls` (`member_id`);--> statement-breakpoint
CREATE TABLE `guilds` (
	`id` text PRIMARY KEY NOT NULL,
	`left_at` integer
);
--> statement-breakpoint
CREATE TABLE `members` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`user_id` text NOT NULL,
	`pings` integer DEFAULT true NOT NULL,
	FOREIGN KEY (`guild_id`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `members_user` ON `members` (`guild_id`,`user_id`);--> statement-breakpoint
CREATE TABLE `journal` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`table_id` text NOT NULL,
	`at` integer NOT NULL,
	`actor` integer NOT NULL,
	`channel` text NOT NULL,
	`continues` text,
	`events` text NOT NULL,
	`revealing` integer NOT NULL,
	`owed` integer NOT NULL,
	`message_id` text,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `journal_id` ON `journal` (`id`);--> statement-breakpoint
CREATE INDEX `journal_table` ON `journal` (`table_id`);--> statement-breakpoint
CREATE INDEX `journal_owed` ON `journal` (`owed`) WHERE owed = 1;--> statement-breakpoint
CREATE INDEX `journal_continues` ON `journal` (`continues`) WHERE continues is not null;--> statement-breakpoint
CREATE TABLE `overwrites` (
	`id` integer PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	`seq` integer NOT NULL,
	`changes` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `overwrites_action` ON `overwrites` (`table_id`,`seq`);--> statement-breakpoint
CREATE TABLE `layout` (
	`ids` text NOT NULL,
	`count` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `portraits` (
	`table_id` text NOT NULL,
	`character_id` text NOT NULL,
	`member_id` integer NOT NULL,
	`image` blob NOT NULL,
	PRIMARY KEY(`table_id`, `character_id`),
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`table_id`,`character_id`) REFERENCES `characters`(`table_id`,`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `portraits_member` ON `portraits` (`member_id`);--> statement-breakpoint
CREATE TABLE `safety_notes` (
	`id` text PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	`kind` text NOT NULL,
	`text` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `safety_notes_table` ON `safety_notes` (`table_id`);--> statement-breakpoint
CREATE TABLE `bags` (
	`seq` integer PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	`id` text NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `bags_id` ON `bags` (`table_id`,`id`);--> statement-breakpoint
CREATE TABLE `channels` (
	`id` text PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `channels_table` ON `channels` (`table_id`);--> statement-breakpoint
CREATE TABLE `characters` (
	`seq` integer PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	`id` text NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `characters_id` ON `characters` (`table_id`,`id`);--> statement-breakpoint
CREATE TABLE `drafts` (
	`table_id` text NOT NULL,
	`member_id` integer NOT NULL,
	`kind` text NOT NULL,
	`id` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`table_id`, `member_id`, `kind`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`member_id`) REFERENCES `members`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `drafts_member` ON `drafts` (`member_id`);--> statement-breakpoint
CREATE TABLE `nodes` (
	`seq` integer PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	`id` text NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `nodes_id` ON `nodes` (`table_id`,`id`);--> statement-breakpoint
CREATE TABLE `prompts` (
	`seq` integer PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	`id` text NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `prompts_id` ON `prompts` (`table_id`,`id`);--> statement-breakpoint
CREATE TABLE `secrets` (
	`seq` integer PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	`id` text NOT NULL,
	`data` text NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `secrets_id` ON `secrets` (`table_id`,`id`);--> statement-breakpoint
CREATE TABLE `tables` (
	`id` text PRIMARY KEY NOT NULL,
	`guild_id` text NOT NULL,
	`game` text NOT NULL,
	`home` text NOT NULL,
	`data` text NOT NULL,
	`tallies` text DEFAULT '{}' NOT NULL,
	FOREIGN KEY (`guild_id`) REFERENCES `guilds`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `tables_guild` ON `tables` (`guild_id`);--> statement-breakpoint
CREATE TABLE `panels` (
	`table_id` text PRIMARY KEY NOT NULL,
	`channel` text NOT NULL,
	`message_id` text NOT NULL,
	`shown` text NOT NULL,
	`reposted` integer NOT NULL,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `schedules` (
	`id` text PRIMARY KEY NOT NULL,
	`table_id` text NOT NULL,
	`channel` text NOT NULL,
	`plan` text NOT NULL,
	`next_at` integer NOT NULL,
	`last_at` integer NOT NULL,
	`held` integer DEFAULT false NOT NULL,
	`paused` text,
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `schedules_table` ON `schedules` (`table_id`);--> statement-breakpoint
CREATE INDEX `schedules_due` ON `schedules` (`next_at`) WHERE paused is null and held = 0;--> statement-breakpoint
CREATE TABLE `waits` (
	`table_id` text NOT NULL,
	`prompt` text NOT NULL,
	`member` integer NOT NULL,
	`card` text NOT NULL,
	`since` integer NOT NULL,
	`reminded` integer NOT NULL,
	`due_at` integer,
	PRIMARY KEY(`table_id`, `prompt`, `member`),
	FOREIGN KEY (`table_id`) REFERENCES `tables`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `waits_due` ON `waits` (`due_at`) WHERE due_at is not null;